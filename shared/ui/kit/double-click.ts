interface Press {
  event: MouseEvent;
  control: Element;
  label: string | null;
  acted?: boolean;
}

/** The usual time between the halves of a double click, and a little more. */
export const DOUBLE_CLICK_MS = 600;
const SAME_SPOT_PX = 12;

let first: Press | undefined;
let byTouch = false;

function pressOf(event: MouseEvent): Press {
  const target = event.target as Element;
  const control = target.closest('button, a, label');
  return {
    event,
    control: control ?? target,
    label: control && (control.getAttribute('aria-label') ?? control.textContent),
  };
}

function isStray({ event, control, label }: Press, { event: before, acted, ...earlier }: Press): boolean {
  if (event.timeStamp - before.timeStamp > DOUBLE_CLICK_MS) return false;
  if (Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) > SAME_SPOT_PX) return false;
  const changed = control !== earlier.control || label !== earlier.label;
  // Some phones do not count taps in `detail`.
  return event.detail > 1 ? acted || changed : Boolean(acted) && changed && byTouch;
}

/** Tells that the latest click has asked something of the host. */
export function noteAction(): void {
  if (first) first.acted = true;
}

/**
 * The host often answers between the halves of a double click, and the second then falls on whatever has taken the
 * button's place. It is dropped, unless it finds the same control and the first half asked nothing of the host.
 */
export function dropStrayClicks(): void {
  let stray = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: MouseEvent): void => {
    const press = pressOf(event);
    stray = first !== undefined && isStray(press, first);
    if (stray) drop(event);
    else first = press;
  };
  addEventListener('pointerdown', ({ pointerType }) => (byTouch = pointerType === 'touch'), true);
  addEventListener('mousedown', onPress, true);
  // A click made by a key has no `detail`.
  addEventListener('click', (event) => stray && event.detail > 0 && drop(event), true);
}
