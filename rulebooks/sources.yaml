# Where rules come from. A rulebook names one of these ids as a rule's `source`.
guide: {authority: published, title: Dealtron's guide to the official UNO rules}
hostbox: {authority: published, title: HostBox's "Uno Rules" page}
mattel-2001: {authority: printed, title: Mattel instruction sheet (2001)}
mattel-2008: {authority: printed, title: Mattel instruction sheet 41940 (2008)}
mattel-2015: {authority: printed, title: Mattel instruction sheet 42003 (2015)}
mattel-flip: {authority: printed, title: Mattel instruction sheet GDR44 for UNO Flip (2018)}
mattel-no-mercy: {authority: printed, title: Mattel instruction sheet HWV18 for No Mercy (2023)}
house: {authority: house, title: The table's own choice}
reading: {authority: reading, title: "This project's reading, where the sources are silent"}
