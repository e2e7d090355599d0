export { imageCheckTrade as default } from '../check/images'
