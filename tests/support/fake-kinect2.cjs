// Stands in for kinect2's native binding, under the package's real JavaScript, in any process started with
// `--require` of this file. FAKE_KINECT2 names a JSON script: {frames: [{depth: file, body}], count, log}.
// After `count` frames it falls silent, as an unplugged sensor does. Misuse that would crash or hang goes in the log.
const { appendFileSync, readFileSync } = require('node:fs')

const script = JSON.parse(readFileSync(process.env.FAKE_KINECT2, 'utf8'))
const log = (line) => appendFileSync(script.log, `${line}\n`)
const [BODY, RAW_DEPTH] = [0x20, 0x400]
let [isOpen, inHandler, releases, timer] = [false, false, 0, undefined]

const binding = {
  open() {
    isOpen = true
    return true
  },
  close() {
    isOpen = false
    log('closed')
  },
  openMultiSourceReader({ frameTypes, callback }) {
    if (!isOpen) log('null pointer: a reader was opened on a closed sensor')
    if (timer) throw new TypeError('a second reader')
    if (frameTypes !== (BODY | RAW_DEPTH)) log(`frame types ${frameTypes}`)
    const began = performance.now()
    const send = (sent) => {
      if (sent >= script.count) return
      const { depth, body } = script.frames[sent % script.frames.length]
      const revived = JSON.parse(JSON.stringify(body), (_key, value) => (value === 'Infinity' ? Infinity : value))
      inHandler = true
      callback({ rawDepth: { buffer: readFileSync(depth), horizontalFieldOfView: 70.6 }, body: revived })
      inHandler = false
      timer = setTimeout(send, began + ((sent + 1) * 1000) / 30 - performance.now(), sent + 1)
    }
    timer = setTimeout(send, 0, 0)
    return true
  },
  closeMultiSourceReader(done) {
    if (inHandler) log('deadlock: the reader was closed inside its handler')
    if (++releases > 1) log('the reader was released twice')
    clearTimeout(timer)
    if (!script.hangOnClose) setImmediate(done, null, true)
    else setInterval(() => {}, 1000)
  },
}
for (const reader of ['Color', 'Infrared', 'LongExposureInfrared', 'Depth', 'RawDepth', 'Body']) {
  binding[`close${reader}Reader`] = (done) => setImmediate(done, null, true)
}

const path = require.resolve('kinect2/index.js')
require.cache[path] = { id: path, filename: path, loaded: true, exports: binding }
