const REFUSED = {
  TSEnumDeclaration: 'Use a union of literals.',
  'ObjectExpression > SpreadElement > ObjectExpression': 'Write the fields themselves.',
  'ArrayExpression > SpreadElement > ArrayExpression': 'Write the items themselves.',
  'ClassDeclaration[superClass.name="Command"]': 'A command is the input of a declared call: extend commandFor(call).',
};

const plainSyntax = {
  create: (context) =>
    Object.fromEntries(
      Object.entries(REFUSED).map(([selector, message]) => [selector, (node) => context.report({ node, message })]),
    ),
};

export default { meta: { name: 'wardlight' }, rules: { 'plain-syntax': plainSyntax } };
