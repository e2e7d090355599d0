// Kinect v1's raw 11-bit disparity, by libfreenect's own conversion with a typical unit's constants.

/** From here on the distance is beyond 10 m; 2047 is no reading. */
const FIRST_OUT_OF_RANGE = 1055

const MILLIMETRES = Uint16Array.from({ length: FIRST_OUT_OF_RANGE }, (_, raw) => Math.round(345489 / (1089.41 - raw)))

export function disparityToMillimetres(disparity: Uint16Array): Uint16Array {
  const depthMm = new Uint16Array(disparity.length)
  for (let pixel = 0; pixel < depthMm.length; pixel++) {
    if (disparity[pixel] < FIRST_OUT_OF_RANGE) depthMm[pixel] = MILLIMETRES[disparity[pixel]]
  }
  return depthMm
}
