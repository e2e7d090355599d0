export { scoreTrade as default } from '../segment/evaluate'
