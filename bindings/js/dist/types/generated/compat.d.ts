export { Python } from "./compat-python.js";
export { NumPy } from "./compat-numpy.js";
export { Java } from "./compat-java.js";
export { DotNet } from "./compat-dotnet.js";
export { Godot } from "./compat-godot.js";
export { GameMaker } from "./compat-gamemaker.js";
export { Seedrandom } from "./compat-seedrandom.js";
export { C } from "./compat-c.js";
export { UnityRandom } from "./compat-unity.js";
export type GameMakerRunner = "native" | "html5" | "native-1.4";
export type CLibrary = "glibc" | "msvc";
/**
 * The platform that runs a GameMaker game. Each gives different numbers.
 *
 * "native": Desktops and phones, from Studio 2 to 2024.14.
 *
 * "html5": The HTML5 export, as of 2024.
 *
 * "native-1.4": Desktops, in Studio 1.4.
 * @typedef {"native" | "html5" | "native-1.4"} GameMakerRunner
 */
/**
 * The C library whose `rand` is copied. Each gives different numbers.
 *
 * "glibc": The library of most Linux systems, with results below 2^31.
 *
 * "msvc": Microsoft's library, with results below 2^15.
 * @typedef {"glibc" | "msvc"} CLibrary
 */
