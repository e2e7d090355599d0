export { appearanceTrade as default } from '../assist/suggest'
