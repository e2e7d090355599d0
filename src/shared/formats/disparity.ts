// Kinect v1's raw 11-bit values, by libfreenect's conversion with a typical unit's constants.

/** From here on the distance is beyond the sensor's 10 m. 2047 is no reading. */
const FIRST_OUT_OF_RANGE = 1055

const MILLIMETRES = Uint16Array.from({ length: FIRST_OUT_OF_RANGE }, (_, raw) => Math.round(345489 / (1089.41 - raw)))

export function millimetresOfDisparity(raw: ArrayLike<number>): Uint16Array {
  const depthMm = new Uint16Array(raw.length)
  for (let pixel = 0; pixel < raw.length; pixel++) {
    if (raw[pixel] < FIRST_OUT_OF_RANGE) depthMm[pixel] = MILLIMETRES[raw[pixel]]
  }
  return depthMm
}
