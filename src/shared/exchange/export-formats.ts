export const EXPORT_FORMATS = {
  ply: { name: 'PLY', use: 'Points for CloudCompare, MeshLab and Open3D' },
  pcd: { name: 'PCD', use: 'Points for the Point Cloud Library' },
  kitti: { name: 'SemanticKITTI', use: 'A .bin and a .label file for point-cloud networks' },
  npz: { name: 'NPZ', use: 'Depth, labels and points for numpy and PyTorch' },
  png: { name: 'PNG masks', use: 'Indexed images of part ids, with a class list' },
  overlay: { name: 'Pictures', use: 'Part colours over shaded depth, for papers' },
} as const

export type ExportFormat = keyof typeof EXPORT_FORMATS

export const EXPORT_FORMAT_IDS = Object.keys(EXPORT_FORMATS) as ExportFormat[]
