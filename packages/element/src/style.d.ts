/** The build makes this of `element.css`. */
declare module "element:style" {
  const css: string;
  export default css;
}
