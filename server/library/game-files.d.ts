/** The bundler and the test runner load a `.game` file as its text. */
declare module '*.game' {
  const text: string;
  export default text;
}
