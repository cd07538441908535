// All that an SVG picture may hold. Nothing here can run script, change with time, be clicked or load another file.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const SVG_ELEMENTS = words(`
  svg g defs symbol use style image path rect circle ellipse line polyline polygon text tspan textPath
  marker pattern clipPath mask linearGradient radialGradient stop
  filter feBlend feColorMatrix feComponentTransfer feComposite feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
  feGaussianBlur feMerge feMergeNode feMorphology feOffset
`);

/** These draw nothing, and are left out with all that they hold. */
export const UNSEEN_ELEMENTS = words("title desc metadata");

/** These may stand as attributes or inside `style`. */
export const SVG_PROPERTIES = words(`
  alignment-baseline baseline-shift clip-path clip-rule color color-interpolation-filters display dominant-baseline
  fill fill-opacity fill-rule filter flood-color flood-opacity font-family font-size font-stretch font-style
  font-variant font-weight letter-spacing marker-end marker-mid marker-start mask opacity overflow paint-order
  shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
  stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration vector-effect visibility word-spacing
  writing-mode
`);

export const SVG_ATTRIBUTES = words(`
  id class style href transform transform-origin viewBox preserveAspectRatio x y x1 x2 y1 y2 dx dy cx cy r rx ry fx fy fr
  width height d points pathLength rotate textLength lengthAdjust startOffset offset spreadMethod gradientUnits
  gradientTransform patternUnits patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits
  markerUnits markerWidth markerHeight refX refY orient filterUnits primitiveUnits in in2 result mode type values
  operator k1 k2 k3 k4 radius stdDeviation tableValues slope intercept amplitude exponent
`);

/** Only a diagram keeps these, and `switch` among its elements. The compiler reads them, and no browser is given them. */
export const DIAGRAM_ATTRIBUTES = words("data-rozjemca data-scale data-length data-label systemLanguage");

/** Beside these, a value may call `url` with the id of one of the picture's own elements. */
export const CSS_FUNCTIONS = words(`
  rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix icc-color light-dark var calc min max clamp
  matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy not is nth-child
`);
