#if NET8_0_OR_GREATER
// Room on the stack for text and for results is always written before it is read.
[module: System.Runtime.CompilerServices.SkipLocalsInit]
#endif
