export { reviewTrade as default } from '../assist/review'
