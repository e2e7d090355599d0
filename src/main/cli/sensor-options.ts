import { Option } from 'commander'

export const sensorCommandOption = () =>
  new Option('--sensor-command <command>', 'for another camera: a command that writes raw 16-bit frames to stdout')

export const sensorCameraOption = () =>
  new Option('--camera <preset>', "that command's camera: kinect1, kinect2, azure, or a JSON file of camera fields")
