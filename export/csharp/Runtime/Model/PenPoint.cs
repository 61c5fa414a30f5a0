namespace Arkadia
{
    /// <summary>Where the pen was, in board units, and perhaps when.</summary>
    public struct PenPoint
    {
        /// <summary>Makes a point. One with no time is never late.</summary>
        public PenPoint(double x, double y, double? milliseconds = null)
        {
            X = x;
            Y = y;
            Milliseconds = milliseconds;
        }

        /// <summary>The distance from the left edge.</summary>
        public double X { get; }

        /// <summary>The distance from the top edge.</summary>
        public double Y { get; }

        /// <summary>The time since drawing began, or null.</summary>
        public double? Milliseconds { get; }
    }
}
