namespace Arkadia
{
    /// <summary>What a reason is about.</summary>
    public enum ReasonCode
    {
        /// <summary>The stroke has no points.</summary>
        Empty,

        /// <summary>Some of its points came after the time was up.</summary>
        Late,

        /// <summary>It was joined to an earlier stroke.</summary>
        Joined,

        /// <summary>It pressed a button.</summary>
        Pressed,

        /// <summary>A laser cut it.</summary>
        Cut,

        /// <summary>It runs into itself.</summary>
        SelfOverlap,

        /// <summary>It is a loop with a long tail.</summary>
        LongTail,

        /// <summary>It meets another drawing.</summary>
        Overlap,

        /// <summary>The whole screen is invalid.</summary>
        Void,

        /// <summary>It fulfils a mission.</summary>
        Fulfilled,

        /// <summary>It is valid, but fulfils no mission.</summary>
        Missed,

        /// <summary>It touches something that counts.</summary>
        Touched,

        /// <summary>It touches a cage that it can't open.</summary>
        Locked,
    }
}
