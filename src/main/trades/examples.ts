export { examplesTrade as default } from '../segment/examples'
