"""From a matrix file, flags and the catalog to cells, or to the reasons why not."""
