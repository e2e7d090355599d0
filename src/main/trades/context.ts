export { contextTrade as default } from '../../shared/segment/context-training'
