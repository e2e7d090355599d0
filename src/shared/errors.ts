export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EEXIST: 'a file, where a folder is needed',
  ENOTDIR: 'not a folder',
  EISDIR: 'a folder, where a file is needed',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file is larger than the disk allows',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
}

/** A fault in something that the user can find on disk. Its message is `<path>: <cause>`. */
export class FileError extends Error {
  constructor(
    readonly path: string,
    cause: unknown,
  ) {
    const code = cause instanceof Error && 'code' in cause ? String(cause.code) : ''
    super(`${path}: ${SYSTEM_CAUSES[code] ?? messageOf(cause)}`, { cause })
  }
}

/** Runs `work`, and names `path` in any error that names no file yet. */
export async function atFile<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(path, error)
  }
}
