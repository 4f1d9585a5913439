export type EngineInfo = {
    /**
     * The name, without parameters.
     */
    name: string;
    /**
     * What goes in brackets after the name, or nothing.
     */
    parameters: string;
    /**
     * A full name that can be used as it is.
     */
    example: string;
    /**
     * The range of `raw`, as text for people to read.
     */
    range: string;
    /**
     * The period, as text for people to read.
     */
    period: string;
    /**
     * False for engines that are for compatibility or teaching.
     */
    recommended: boolean;
};
/**
 * @typedef {object} EngineInfo
 * @property {string} name The name, without parameters.
 * @property {string} parameters What goes in brackets after the name, or nothing.
 * @property {string} example A full name that can be used as it is.
 * @property {string} range The range of `raw`, as text for people to read.
 * @property {string} period The period, as text for people to read.
 * @property {boolean} recommended False for engines that are for compatibility or teaching.
 */
/**
 * Describes every engine, the default first.
 * @returns {EngineInfo[]}
 */
export declare function engines(): EngineInfo[];
