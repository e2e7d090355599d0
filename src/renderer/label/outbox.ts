import { Cancelled } from '../../shared/api'
import { messageOf } from '../../shared/errors'

const RETRY_MS = 2000

interface Letter<Content> {
  send(): Promise<unknown>
  /** Work of the user's, which is kept and tried again if it cannot be saved. Anything else may simply fail. */
  content?: Content
  fail?(error: unknown): void
}

/** Sends one thing at a time, in the order of the user's actions. */
export class Outbox<Content> {
  /** Why the first thing in line could not be saved. */
  failure?: string
  private readonly letters: Letter<Content>[] = []
  private sending = false
  private retrying?: ReturnType<typeof setTimeout>

  constructor(private readonly onChange: () => void) {}

  get isEmpty(): boolean {
    return this.letters.length === 0
  }

  get unsaved(): Content[] {
    return this.letters.flatMap(({ content }) => content ?? [])
  }

  /** `send` must take in what main answers before it resolves: from then on, `content` no longer counts as unsaved. */
  save(content: Content, send: () => Promise<unknown>): void {
    this.post({ content, send })
  }

  /** Runs after everything before it has been saved. */
  run<Result>(action: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, fail) => this.post({ send: () => action().then(resolve), fail }))
  }

  /** Gives up on all that waits behind a failure. */
  discard(): void {
    if (this.sending) return
    for (const { fail } of this.letters.splice(0)) fail?.(new Cancelled())
    this.failure = undefined
    this.onChange()
  }

  async flush(): Promise<void> {
    if (this.sending) return
    clearTimeout(this.retrying)
    this.sending = true
    while (this.letters.length) {
      const [letter] = this.letters
      try {
        await letter.send()
      } catch (error) {
        if (!letter.fail) {
          this.failure = messageOf(error)
          this.retrying = setTimeout(() => this.flush(), RETRY_MS)
          break
        }
        letter.fail(error)
      }
      this.letters.shift()
      this.failure = undefined
      this.onChange()
    }
    this.sending = false
    this.onChange()
  }

  private post(letter: Letter<Content>): void {
    this.letters.push(letter)
    this.onChange()
    if (!this.failure) this.flush()
  }
}
