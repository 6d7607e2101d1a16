// A stand-in for libnvrtc-builtins, which only has to be found.
