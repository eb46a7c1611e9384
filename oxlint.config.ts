import { defineConfig, type OxlintOverride } from "oxlint"

/** What each layer of `src` may import besides itself. `cli` assembles them all. */
const layers: Record<string, ReadonlyArray<string>> = {
  domain: [],
  formats: ["domain"],
  layers: ["domain", "formats"],
  services: ["domain", "formats", "layers"],
  streams: ["domain", "formats", "layers", "services"],
  api: ["domain"],
  http: ["api", "services", "domain"],
  demo: ["domain", "formats"]
}

const SUBJECTS = ["documents", "wb", "consolidation", "attention"]

/** Which of the large subjects each subject may import, or which single file of one. */
const subjects: Record<string, ReadonlyArray<string>> = {
  access: [],
  audit: [],
  ledger: [],
  "legal-entities": ["documents"],
  documents: [],
  wb: [],
  consolidation: ["documents", "wb/for-books.ts"],
  // The first page reads them all, and none of them knows of it.
  attention: ["documents", "wb", "consolidation"]
}

const LINK_BACK = "src/services/documents/versions.ts"

const outsideLayer = (layer: string, allowed: ReadonlyArray<string>) => {
  const others = [...Object.keys(layers), "cli"].filter((other) => other !== layer && !allowed.includes(other))
  return {
    regex: layer === "web" ? `/src/(${others.join("|")})/` : `^(\\.\\./)+(${others.join("|")})/`,
    message: `${layer} may import only: ${allowed.join(", ") || "itself"}.`
  }
}

const fromNode = {
  regex: "^(node:|@effect/platform-node|@effect/sql-pg)",
  message: "The console shares this folder, so it takes nothing from Node."
}

const outsideSubject = (subject: string, allowed: ReadonlyArray<string>) => ({
  group: [
    ...SUBJECTS.filter((other) => other !== subject && !allowed.includes(other)).map((other) => `**/${other}/**`),
    ...allowed.filter((path) => path.endsWith(".ts")).map((path) => `!**/${path}`)
  ],
  message: `${subject} may import only: ${allowed.join(", ") || "none"} of ${SUBJECTS.join(", ")}.`
})

// A later override replaces an earlier one's patterns, so each repeats those of its layer.
const forbid = (files: string, patterns: ReadonlyArray<object>): OxlintOverride => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns }] }
})

const layerRules = Object.entries(layers).flatMap(([layer, allowed]) => {
  const patterns = [outsideLayer(layer, allowed), ...(layer === "domain" || layer === "api" ? [fromNode] : [])]
  return [
    forbid(`src/${layer}/**`, patterns),
    ...Object.entries(subjects).map(([subject, uses]) =>
      forbid(`src/${layer}/**/${subject}/**`, [...patterns, outsideSubject(subject, uses)])
    ),
    ...(layer === "services" ? [forbid(LINK_BACK, [...patterns, outsideSubject("documents", ["consolidation"])])] : [])
  ]
})

// Screens show objects of any subject, so only their imports of each other are held to the direction.
const consoleRules = [
  forbid("web/**", [outsideLayer("web", ["api", "domain"])]),
  ...SUBJECTS.map((subject) => {
    const others = SUBJECTS.filter((other) => other !== subject && !subjects[subject]?.includes(other))
    const screens = { regex: `^(\\.\\./)+(${others.join("|")})/`, message: `${subject} may not use these screens.` }
    return forbid(`web/${subject}/**`, [outsideLayer("web", ["api", "domain"]), screens])
  })
]

export default defineConfig({
  plugins: ["typescript", "import", "unicorn", "oxc"],
  categories: { correctness: "error" },
  rules: {
    "import/no-cycle": "error",
    "typescript/no-explicit-any": "error",
    "typescript/consistent-type-imports": "error",
    "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    eqeqeq: "error",
    "no-empty": "error",
    "prefer-const": "error"
  },
  overrides: [
    ...layerRules,
    ...consoleRules,
    {
      files: ["web/**"],
      plugins: ["react"],
      rules: {
        "react/rules-of-hooks": "error",
        // It takes a pair of a label and its value for a list of elements.
        "react/jsx-key": "off",
        // These serve React's compiler, which the console does not use.
        "react/immutability": "off",
        "react/incompatible-library": "off",
        "react/refs": "off",
        "react/set-state-in-effect": "off"
      }
    },
    {
      files: ["src/**", "web/**"],
      rules: {
        "typescript/explicit-module-boundary-types": "error",
        "typescript/no-non-null-assertion": "error",
        "typescript/no-unsafe-argument": "error",
        "typescript/no-unsafe-assignment": "error",
        "typescript/no-unsafe-call": "error",
        "typescript/no-unsafe-member-access": "error",
        "typescript/no-unsafe-return": "error",
        "typescript/no-unsafe-type-assertion": "error"
      }
    }
  ]
})
