namespace Arkadia
{
    /// <summary>Which of the touched areas pay.</summary>
    public enum StageScoring
    {
        /// <summary>The best of them, even if that is below 0.</summary>
        Highest,

        /// <summary>All of them.</summary>
        Sum,
    }
}
