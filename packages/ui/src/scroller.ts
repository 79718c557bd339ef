/** For a `figure` that scrolls sideways. Tab reaches it and gives it the arrow keys; a click leaves them to the view. */
export const SCROLLER = { tabIndex: 0, onMouseDown: (event: Event): void => event.preventDefault() } as const;
