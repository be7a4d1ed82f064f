import { ResizeSensor } from '@blueprintjs/table/lib/esm/interactions/resizeSensor';

// The grid's own sensor writes inline styles, which the pages' content security policy refuses.
ResizeSensor.attach = (element, onResize) => {
  const observer = new ResizeObserver(() => onResize());
  observer.observe(element);
  return () => observer.disconnect();
};
