import { IncomingMessage } from "node:http"
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  PutObjectCommand,
  S3Client,
  type S3ClientConfig
} from "@aws-sdk/client-s3"
import { Upload } from "@aws-sdk/lib-storage"
import { NodeStream } from "@effect/platform-node"
import { Effect, Redacted, Stream } from "effect"
import { unavailable, type ServiceUnavailable } from "../../domain/errors.ts"
import { reportOutage } from "../outage.ts"
import { Settings } from "../settings/settings.ts"
import { ObjectMissing, ObjectStore } from "./object-store.ts"

/** How long a connection may carry nothing. With two tries, a silent store is reported after twice this. */
const SILENCE_MS = 4000

const outage = reportOutage("object_store")

const call = <A>(send: (options: { abortSignal: AbortSignal }) => Promise<A>): Effect.Effect<A, ServiceUnavailable> =>
  Effect.catch(Effect.tryPromise({ try: (abortSignal) => send({ abortSignal }), catch: String }), outage)

/** Turns one expected refusal into `undefined`. */
const tolerate =
  (name: string) =>
  (error: unknown): undefined => {
    if (!(error instanceof Error) || error.name !== name) throw error
  }

const clientConfig = ({ s3Endpoint, aws }: Settings["Service"]): S3ClientConfig => ({
  ...(s3Endpoint !== undefined && { endpoint: s3Endpoint, forcePathStyle: true, region: "us-east-1" }),
  ...(aws.region !== undefined && { region: aws.region }),
  // Without keys, the SDK looks for a profile or a role.
  ...(aws.accessKeyId !== undefined &&
    aws.secretAccessKey !== undefined && {
      credentials: {
        accessKeyId: aws.accessKeyId,
        secretAccessKey: Redacted.value(aws.secretAccessKey),
        ...(aws.sessionToken !== undefined && { sessionToken: Redacted.value(aws.sessionToken) })
      }
    }),
  // Many S3-compatible stores refuse or mangle the checksums that the SDK adds by default.
  requestChecksumCalculation: "WHEN_REQUIRED",
  responseChecksumValidation: "WHEN_REQUIRED",
  maxAttempts: 2,
  requestHandler: {
    connectionTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    // A download holds its socket for as long as its reader takes, so a cap would let slow readers stop uploads.
    httpAgent: { maxSockets: Infinity },
    httpsAgent: { maxSockets: Infinity }
  }
})

export const makeS3Store = Effect.fnUntraced(function* (Bucket: string) {
  const config = clientConfig(yield* Settings)
  const client = yield* Effect.acquireRelease(
    Effect.sync(() => new S3Client(config)),
    (opened) => Effect.sync(() => opened.destroy())
  )

  const write = Effect.fnUntraced(function* <E>(Key: string, content: Stream.Stream<Uint8Array, E>) {
    // The SDK reports a failure of the content as its own, so that one is kept aside.
    let contentFailure: Effect.Effect<never, E> | undefined
    const watched = Stream.tapError(content, (error) => Effect.sync(() => (contentFailure = Effect.fail(error))))
    const Body = yield* Effect.acquireRelease(NodeStream.toReadable(watched), (body) =>
      Effect.sync(() => body.destroy())
    )
    const upload = new Upload({ client, params: { Bucket, Key, Body }, queueSize: 1 })
    yield* Effect.tryPromise({ try: () => upload.done(), catch: String }).pipe(
      Effect.catch((cause): Effect.Effect<never, E | ServiceUnavailable> => contentFailure ?? outage(cause))
    )
  }, Effect.scoped)

  const open = Effect.fnUntraced(function* (Key: string) {
    const found = yield* Effect.acquireRelease(
      call((options) => client.send(new GetObjectCommand({ Bucket, Key }), options).catch(tolerate("NoSuchKey"))),
      (response) => Effect.sync(() => response?.Body instanceof IncomingMessage && response.Body.destroy()),
      { interruptible: true }
    )
    if (found === undefined) return yield* new ObjectMissing({ key: Key })
    const { Body: body, ContentLength: size } = found
    if (!(body instanceof IncomingMessage) || size === undefined) return yield* outage("an answer without a sized body")
    // From here the reader sets the pace, so silence counts only while it is waiting for bytes.
    if (!body.complete) body.setTimeout(0)
    const content = NodeStream.fromReadable<Uint8Array, ServiceUnavailable>({
      evaluate: () => body,
      onError: () => unavailable("object_store")
    }).pipe(
      Stream.timeoutOrElse({ duration: 2 * SILENCE_MS, orElse: () => Stream.fromEffect(outage("a download stalled")) })
    )
    return { size, content }
  })

  return ObjectStore.of({
    write,
    writeIfAbsent: (Key, Body) =>
      Effect.asVoid(
        call((options) =>
          client
            .send(new PutObjectCommand({ Bucket, Key, Body, IfNoneMatch: "*" }), options)
            .catch(tolerate("PreconditionFailed"))
        )
      ),
    open,
    remove: (Key) => Effect.asVoid(call((options) => client.send(new DeleteObjectCommand({ Bucket, Key }), options))),
    check: Effect.asVoid(call((options) => client.send(new HeadBucketCommand({ Bucket }), options)))
  })
})
