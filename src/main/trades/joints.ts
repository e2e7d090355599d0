export { jointsTrade as default } from '../assist/joints'
