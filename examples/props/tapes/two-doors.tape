48 right
1 use
40 right    # past the gem
1 use
40 right
