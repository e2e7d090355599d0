export { prefillTrade as default } from '../assist/prefill'
