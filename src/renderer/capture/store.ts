import { create } from 'zustand'
import { type CaptureView, captureApi } from '../../shared/api/capture'
import { connect, onReconnect } from '../app/connection'

export const capture = connect(captureApi)

/** The source that all screens share, and what is being done with it. Undefined until the workstation has answered. */
export const useCapture = create<CaptureView | undefined>(() => undefined)

/** Whether a countdown or a recording is under way. */
export const isBusy = (view?: CaptureView): boolean => Boolean(view?.countdown || view?.recording)

export const useIsBusy = (): boolean => useCapture(isBusy)

/** Who is in front of the sensor, as last typed on any screen. */
export const useSubject = create(() => '')

const show = (view: CaptureView) => useCapture.setState(view, true)

capture.on('changed', show)
capture.view().then(show)
onReconnect(() => capture.view().then(show))
