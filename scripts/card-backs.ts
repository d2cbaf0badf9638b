// The backs of the cards, 250 by 350 units around the origin. Each looks the same upside down, and stretches
// with a taller card.

interface Design {
  readonly ground: string;
  readonly line: string;
  /** A tile that fills the panel, and the length of its side. */
  readonly tile: string;
  readonly tileSize: number;
  readonly medallion: string;
}

function around(count: number, shape: string): string {
  const turned = (_: unknown, index: number): string =>
    `<g transform="rotate(${(360 * index) / count})">${shape}</g>`;
  return Array.from({ length: count }, turned).join('');
}

function draw({ ground, line, tile, tileSize, medallion }: Design): string {
  const panel = (inset: number, paint: string): string =>
    `<rect x="${inset - 125}" y="${inset - 175}" width="${250 - 2 * inset}" height="${350 - 2 * inset}" ${paint}/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-125 -175 250 350" preserveAspectRatio="none" fill="none" stroke="${line}" color="${line}">`,
    `<pattern id="tile" width="${tileSize}" height="${tileSize}" patternUnits="userSpaceOnUse">${tile}</pattern>`,
    panel(11, `rx="11" fill="${ground}" stroke="none"`),
    panel(22, 'rx="4" fill="url(#tile)" stroke-width="2.5"'),
    `<circle r="66" fill="${ground}" stroke-width="2.5"/><circle r="59" stroke-width="1.2"/>`,
    medallion,
    '</svg>',
  ].join('');
}

const SOLID = 'fill="currentColor" stroke="none"';

export function drawBacks(): Record<string, string> {
  return {
    blue: draw({
      ground: '#1f3a6e',
      line: '#e6d3a0',
      tileSize: 26,
      tile: `<g opacity=".55"><path d="M13 0 26 13 13 26 0 13Z" stroke-width="1.3"/><circle cx="13" cy="13" r="2.2" ${SOLID}/></g>`,
      medallion: [
        around(
          4,
          `<path d="M0-53 10-10 0 0Z" ${SOLID}/><path d="M0-53-10-10 0 0 10-10Z" stroke-width="1.5"/>`,
        ),
        `<g transform="rotate(45)">${around(4, `<path d="M0-42 6-21 0-14-6-21Z" ${SOLID}/>`)}</g>`,
      ].join(''),
    }),
    red: draw({
      ground: '#8f1f2c',
      line: '#f6e3cf',
      tileSize: 30,
      tile: '<path d="M0 15A15 15 0 0 0 15 0 15 15 0 0 0 30 15 15 15 0 0 0 15 30 15 15 0 0 0 0 15 15 15 0 0 1 30 15 15 15 0 0 1 0 15" stroke-width="1.3" opacity=".55"/>',
      medallion: `${around(18, '<ellipse cy="-31" rx="13" ry="22" stroke-width="1.3"/>')}<circle r="6" ${SOLID}/>`,
    }),
    green: draw({
      ground: '#17493a',
      line: '#e9e0bd',
      tileSize: 24,
      tile: `<g opacity=".55"><path d="M12 3Q13 11 21 12 13 13 12 21 11 13 3 12 11 11 12 3Z" stroke-width="1.2"/><circle r="2" ${SOLID}/><circle cx="24" r="2" ${SOLID}/><circle cy="24" r="2" ${SOLID}/><circle cx="24" cy="24" r="2" ${SOLID}/></g>`,
      medallion: [
        around(8, `<path d="M0-12Q16-32 0-53-16-32 0-12Z" ${SOLID}/>`),
        `<g transform="rotate(22.5)">${around(8, `<circle cy="-47" r="3" ${SOLID}/>`)}</g><circle r="6" stroke-width="2"/>`,
      ].join(''),
    }),
    night: draw({
      ground: '#23252e',
      line: '#d9b45f',
      tileSize: 20,
      tile: '<path d="M0 0 10 10 20 0M0 10 10 20 20 10" stroke-width="1.2" opacity=".5"/>',
      medallion: [
        around(16, `<path d="M0-53 4-26H-4Z" ${SOLID}/>`),
        `<circle r="20" stroke-width="2"/><circle r="12" ${SOLID}/>`,
      ].join(''),
    }),
  };
}
