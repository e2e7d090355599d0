import { shellApi } from '../../shared/api/shell'
import { connect } from './connection'

export const shell = connect(shellApi)
