title: T
rules: {}
