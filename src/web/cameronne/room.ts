import type { Attachment } from 'svelte/attachments';

/** The top left corner of the panel with the result, in pixels from that of the table. */
export interface Corner {
  readonly x: number;
  readonly y: number;
}

/** For an element in that panel: reports where the panel lies, for as long as it is shown. */
export function watchResult(report: (corner: Corner | undefined) => void): Attachment {
  return (content) => {
    const panel = content.closest<HTMLElement>('[data-outcome]');
    if (!panel?.offsetParent) return;
    const observer = new ResizeObserver(() => report({ x: panel.offsetLeft, y: panel.offsetTop }));
    observer.observe(panel);
    observer.observe(panel.offsetParent);
    return () => {
      observer.disconnect();
      report(undefined);
    };
  };
}
