export { segmentTrade as default } from '../segment/segment-session'
