using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>One thing that happened to a stroke.</summary>
    public sealed class Reason
    {
        internal Reason(ReasonCode code, string text, BoardPoint? at, IReadOnlyList<string> itemIds)
        {
            Code = code;
            Text = text;
            At = at;
            ItemIds = itemIds;
        }

        /// <summary>What it is about.</summary>
        public ReasonCode Code { get; }

        /// <summary>The reason in English, for logs. The wording may change.</summary>
        public string Text { get; }

        /// <summary>Where on the board, if it has a place.</summary>
        public BoardPoint? At { get; }

        /// <summary>The items that it is about.</summary>
        public IReadOnlyList<string> ItemIds { get; }

        /// <summary>Whether it makes the stroke invalid.</summary>
        public bool IsFault =>
            Code == ReasonCode.SelfOverlap || Code == ReasonCode.LongTail || Code == ReasonCode.Overlap || Code == ReasonCode.Void;
    }
}
