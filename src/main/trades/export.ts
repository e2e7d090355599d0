export { exportTrade as default } from '../exchange/export-files'
