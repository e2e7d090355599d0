export { ruleLists as default } from '../../shared/learn/ripper/ensemble'
