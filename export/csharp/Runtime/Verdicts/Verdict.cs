namespace Arkadia
{
    /// <summary>The score of one replay: a <see cref="LevelVerdict"/> or a <see cref="StageVerdict"/>.</summary>
    public abstract class Verdict
    {
        internal Verdict()
        {
        }

        /// <summary>The score. It may be negative.</summary>
        public long Total { get; internal set; }
    }
}
