//! What is special about a call.

/// The part that a call plays in its class. Each language has its own idiom for most of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Ordinary,
    /// The constructor that has no name of its own, in languages that have such a thing.
    New,
    /// Other constructors of a runtime. The last takes the digits of an integer of any size.
    FromText,
    FromInteger,
    FromDigits,
    Len,
    Clone,
    Equals,
    Serialize,
    Token,
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Cpp,
    CSharp,
    Python,
    JavaScript,
    /// The command-line tool.
    Tool,
}

/// A group of the generator's calls in the reference. They are shown in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Starting,
    WholeNumbers,
    RealNumbers,
    Directions,
    Choices,
    Places,
    Bits,
    State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// Its topic, where that does not follow from the type of its result.
    About(Topic),
    /// These bindings write it and its bulk form by hand, in the described shape.
    ByHand(&'static [Language]),
    /// These bindings make a single result by hand, mostly without calling the core.
    Inline(&'static [Language]),
    /// `RngValue` has it too. It has every single draw without this.
    InValue,
    /// Its method in Rust panics when memory runs out, so bindings call its `try_` form.
    TryForm,
    /// C gets a status although it cannot fail.
    CStatus,
    /// C first tries the function of its name in `src/ffi/shortcut.rs`.
    Shortcut,
    /// It takes a few words at most and never allocates, so a garbage collector can wait for it.
    Short,
    /// It can take long, and draws about as many values as the product of these parameters.
    Work(&'static [&'static str]),
    /// Each result of its grid takes about as long as this many draws.
    Cost(usize),
    /// Its result tells objects apart, so Python shows it in `repr`.
    Identifies,
    /// Its law is a count by inversion, which runs for many parameters side by side.
    Lockstep,
    /// Its results can be made a band at a time, each of which moves this parameter on. For a
    /// list, the core's `band_end` says how far.
    Bands(&'static str),
    /// Its bulk form takes a list for each parameter, under these names. Each is as long as the
    /// output or has one item, and may be the output itself.
    Elementwise(&'static [&'static str]),
    /// There may be no result.
    Optional,
    /// Its results are within the engine's own range.
    NativeRange,
    /// Its runtime has another sequence for an array of under 32 bits.
    WideArray,
    /// It is a law of the playground's, though it has no file among the laws.
    Plotted,
    /// The playground calls it by name.
    InPlayground,
    /// In Python, its numbers may be arrays although it has no form for lists.
    Broadcasts,
    /// It is the normal cdf of what this function of the core gives. For arrays, Python takes the
    /// two steps apart, since the second runs on vectors.
    OfScore(&'static str),
    /// In Python, it takes a table with a row for each result, through the module of its name.
    Tables,
    /// In Python, this function of `runtimes.rs` first refuses what the runtime reads otherwise.
    Checked(&'static str),
    /// In Python, there is nothing to do if this function of `runtimes.rs` says so.
    Unless(&'static str),
    /// Its runtime adds up its weights in their own type, which Python must check.
    SumsWeights,
    /// In Python, NumPy's own method of this name stands for it, with this for `replace`.
    NumPyMethod(&'static str, Option<bool>),
}
