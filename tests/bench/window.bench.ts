// The Label screen through Chromium, from a key or a click to its result on the page. WebGL is off, as drawing the
// cloud in software would be most of every time.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { median, range } from '../../src/shared/numbers'
import findBrowser from '../e2e/find-browser'
import { repeatSession } from '../support/repeated'
import { startServer } from '../support/serve'
import { writeRoomSession } from '../support/simulated'

const LENGTHS = [60, 12_000]
/** How long a user looks at a frame before the next action, at the least. */
const LOOKING_MS = 1500
const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const source = await writeRoomSession(join(scratch, 'source'), { frames: 60 })
const table = {}

async function measure(page, length) {
  const project = join(scratch, String(length))
  for (const name of ['a', 'b'])
    await repeatSession(source, join(project, 'sessions', name), { frames: length, acceptedEvery: 30 })
  const shows = (selector, words = '') =>
    page.waitForFunction(
      ([selector, words]) => document.querySelector(selector)?.textContent.includes(words),
      [selector, words],
      { polling: 4, timeout: 120_000 },
    )
  async function time(what, act, { rounds = 1, looks = true } = {}) {
    const times = []
    for (const round of range(rounds)) {
      const began = performance.now()
      await act(round)
      times.push(performance.now() - began)
      if (looks) await setTimeout(LOOKING_MS)
    }
    table[what] = { ...table[what], [`${length} frames, ms`]: Math.round(median(times)) }
  }
  const press = (key, ...result) => page.keyboard.press(key).then(() => shows(...result))
  const click = (words, ...result) =>
    page
      .getByText(words, { exact: true })
      .dispatchEvent('click')
      .then(() => shows(...result))
  const [timeline, queue] = ['[aria-label=Timeline]', '[aria-label=Queue]']

  let server: Awaited<ReturnType<typeof startServer>>
  await time(
    'start the server',
    async () => {
      server = await startServer(join(scratch, 'home'), project)
    },
    { looks: false },
  )
  try {
    await time('load the page, to the first frame', async () => {
      await page.goto(server.url, { waitUntil: 'commit' })
      await shows('[data-frame="a/1"]')
    })
    await time('first prefill', () => press('a', '[data-makers]', 'joints'))
    await time('first accept, to the next proposal', () => accept(1))
    await time('accept, to the next proposal', (round) => accept(round + 2), { rounds: 5 })
    await time('propagate 15 frames', () => press('.', 'body', 'Propagated to'))
    await time('undo that', () => press('Control+z', timeline, 'empty1 proposed'))
    await time('next frame', (round) => press('ArrowRight', `[data-frame="a/${8 + round}"]`), { rounds: 3 })
    await time('open another session', () => click('b', '[data-frame="b/1"]'))
    await time('last frame', () => press('End', `[data-frame="b/${length - 1}"]`))
    await time('help', () => press('?', '[role=dialog]'))
    await page.keyboard.press('Escape')
    await time('reload', () => page.reload({ waitUntil: 'commit' }).then(() => shows('[data-frame]')))
    await time('suggest 30', () => click('Suggest frames', queue, '0 of 30'))
    await click('Review', queue, 'Review accepted')
    await time('review one frame in 30', () => click('Review accepted frames', queue, '0 of '))
  } finally {
    await server.stop()
  }

  async function accept(frame) {
    await press('Enter', `[data-frame="a/${frame + 1}"]`)
    await shows('[aria-label^="Frame "] button[aria-disabled=false]')
  }
}

findBrowser()
const browser = await chromium.launch({
  executablePath: process.env.LIMN_CHROMIUM,
  args: ['--disable-3d-apis', '--disable-gpu'],
})
try {
  for (const length of LENGTHS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    await measure(page, length)
    await page.close()
  }
} finally {
  await browser.close()
  rmSync(scratch, { recursive: true })
}
console.table(table)
