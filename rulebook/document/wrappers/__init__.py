"""What `::: figure`, `::: setup` and `::: example` make of the blocks inside them."""
