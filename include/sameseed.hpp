// sameseed for C++17: the same numbers from the same seed, in every language and on every platform.
//
// Errors   A bad argument throws std::invalid_argument, and changes neither generator nor output.
//          Without exceptions it aborts with the same message. The try_ forms return a Result.
// Moves    An object that was moved from is empty. It can be copied, assigned to and destroyed,
//          and any other use is a std::logic_error.
// Floats   These headers do no arithmetic that rounds, so your compiler's flags change no result.
// Threads  An object belongs to one thread at a time, except for its const functions.

#ifndef SAMESEED_HPP
#define SAMESEED_HPP

#include "sameseed/bag.hpp"
#include "sameseed/engines.hpp"
#include "sameseed/rng.hpp"
#include "sameseed/stats.hpp"
#include "sameseed/weighted.hpp"

#endif
