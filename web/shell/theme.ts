import { createTheme, type CSSVariablesResolver } from "@mantine/core"

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  black: "#1b232b",
  colors: {
    brand: [
      "#f0f6f9",
      "#e1edf3",
      "#c0d8e5",
      "#9ac1d5",
      "#72a7c2",
      "#4f8eae",
      "#357699",
      "#286584",
      "#1f5673",
      "#16435b"
    ]
  },
  primaryColor: "brand",
  primaryShade: 8,
  defaultRadius: 6,
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: {
    fontWeight: "620",
    sizes: {
      h1: { fontSize: "1.4rem", lineHeight: "1.3" },
      h2: { fontSize: "1rem", lineHeight: "1.5" },
      h3: { fontSize: "0.875rem", lineHeight: "1.5" }
    }
  },
  components: {
    Button: { defaultProps: { fw: 550 } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "error", "description"] } },
    Menu: { defaultProps: { shadow: "md" } },
    Table: { defaultProps: { verticalSpacing: 8, horizontalSpacing: "sm", borderColor: "gray.2" } }
  }
})

/** Mantine's own shades of these fall short of the 4.5:1 contrast that small text needs. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    "--mantine-color-dimmed": "#5c6772",
    "--mantine-color-placeholder": "#6b7580",
    "--mantine-color-error": "#b42323",
    "--mantine-color-red-filled": "#b42323",
    "--mantine-color-red-text": "#b42323",
    "--mantine-color-red-light": "#fdecec",
    "--mantine-color-red-light-color": "#a61e1e",
    "--mantine-color-teal-text": "#0a6647",
    "--mantine-color-teal-light": "#e2f4ec",
    "--mantine-color-teal-light-color": "#0a6647",
    "--mantine-color-yellow-text": "#7d5200",
    "--mantine-color-yellow-light": "#fdf3d7",
    "--mantine-color-yellow-light-color": "#7d5200",
    "--mantine-color-gray-light": "#ebeef1",
    "--mantine-color-gray-light-color": "#454f59"
  }
})
