declare module 'ml-svm' {
  export default class Svm {
    constructor(options: {
      C: number
      tol: number
      kernel: 'rbf'
      kernelOptions: { sigma: number }
      whitening: boolean
      random: () => number
    })
    /** One for each support vector. */
    alphas: number[]
    b: number
    train(rows: number[][], signs: number[]): void
    supportVectors(): number[]
  }
}
