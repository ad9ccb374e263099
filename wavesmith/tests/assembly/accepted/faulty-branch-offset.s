; gfx1010 fails on a branch over 63 words, so a word is added. That pushes the first branch from 62 to 63 too.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
    s_cbranch_scc0 near
    s_cbranch_scc1 far
    .fill 61, 4, 0xbf8e0001
near:
    .fill 2, 4, 0xbf8e0002
far:
    s_endpgm

; bytes .text 400084bf 000080bf 400085bf 000080bf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf
; bytes .text 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf
; bytes .text 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf
; bytes .text 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf
; bytes .text 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf
; bytes .text 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 01008ebf 02008ebf
; bytes .text 02008ebf 000081bf
