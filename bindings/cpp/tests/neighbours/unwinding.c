// No call can make sameseed panic, so this links a sealed copy of other.rs beside a plain one.

_Bool sameseed_catches_a_panic(void);
_Bool other_catches_a_panic(void);

int main(void) { return sameseed_catches_a_panic() && other_catches_a_panic() ? 0 : 1; }
