instructions: [{format: unary
