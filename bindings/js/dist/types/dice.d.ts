export type Die = {
    /**
     * 0 for a Fudge die.
     */
    sides: number;
    face: number;
    /**
     * False if it was rerolled or dropped, or if the dice count successes
     * and it is not one.
     */
    counted: boolean;
};
export type Roll = {
    total: number;
    dice: Die[];
};
export declare const TOTAL: any;
/** @returns {Roll} */
export declare function readRoll(): Roll;
