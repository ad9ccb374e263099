	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1360
	.globl	program_1360
	.p2align	8
	.type	program_1360,@function
program_1360:
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_mov_b32_e32 v8, 0x3a80
	s_waitcnt lgkmcnt(0)
	s_load_dword s4, s[0:1], 0x1158
	s_load_dword s5, s[0:1], 0x1160
	s_load_dword s6, s[0:1], 0x111c
	s_waitcnt lgkmcnt(0)
	s_and_b32 s7, s4, 0xffff0000
	s_and_b32 s8, s5, 0xffff0000
	v_mov_b32_e32 v1, s7
	v_mul_f32_e32 v1, s8, v1
	v_bfe_u32 v2, v1, 16, 1
	v_add_u32_e32 v2, v2, v1
	s_lshl_b32 s4, s4, 16
	v_or_b32_e32 v3, 0x400000, v1
	v_add_u32_e32 v2, 0x7fff, v2
	v_cmp_u_f32_e32 vcc, v1, v1
	s_lshl_b32 s5, s5, 16
	s_nop 0
	v_cndmask_b32_e32 v1, v2, v3, vcc
	v_mov_b32_e32 v2, s4
	v_mul_f32_e32 v2, s5, v2
	v_bfe_u32 v3, v2, 16, 1
	v_add_u32_e32 v3, v3, v2
	v_add_u32_e32 v3, 0x7fff, v3
	v_or_b32_e32 v4, 0x400000, v2
	v_cmp_u_f32_e32 vcc, v2, v2
	s_load_dword s4, s[0:1], 0x964
	s_load_dword s5, s[0:1], 0x970
	v_cndmask_b32_e32 v2, v3, v4, vcc
	v_and_b32_e32 v2, 0xffff0000, v2
	s_lshl_b32 s0, s6, 16
	v_add_f32_e32 v2, s0, v2
	v_bfe_u32 v3, v2, 16, 1
	v_add_u32_e32 v3, v3, v2
	v_and_b32_e32 v1, 0xffff0000, v1
	s_and_b32 s0, s6, 0xffff0000
	v_add_u32_e32 v3, 0x7fff, v3
	v_or_b32_e32 v4, 0x400000, v2
	v_cmp_u_f32_e32 vcc, v2, v2
	v_add_f32_e32 v1, s0, v1
	s_waitcnt lgkmcnt(0)
	v_pk_max_f16 v7, s5, s5
	v_cndmask_b32_e32 v2, v3, v4, vcc
	v_bfe_u32 v3, v1, 16, 1
	v_add_u32_e32 v3, v3, v1
	v_add_u32_e32 v3, 0x7fff, v3
	v_or_b32_e32 v4, 0x400000, v1
	v_cmp_u_f32_e32 vcc, v1, v1
	v_and_b32_e32 v5, 0xffff0000, v2
	v_cvt_f16_f32_e32 v6, v5
	v_cndmask_b32_e32 v1, v3, v4, vcc
	v_and_b32_e32 v4, 0xffff0000, v1
	v_cvt_f16_f32_e32 v3, v4
	s_mov_b32 s0, 0x7fff7fff
	v_lshrrev_b32_e32 v1, 16, v1
	v_pack_b32_f16 v3, v6, v3
	v_pk_max_f16 v6, s4, s4
	s_nop 0
	v_pk_min_f16 v6, v7, v6
	s_nop 0
	v_pk_add_f16 v7, v6, 0
	v_cmp_o_f16_e32 vcc, v6, v6
	s_nop 1
	v_cndmask_b32_e32 v9, v8, v7, vcc
	v_lshrrev_b32_e32 v7, 16, v7
	v_cmp_o_f16_sdwa vcc, v6, v6 src0_sel:WORD_1 src1_sel:WORD_1
	s_nop 1
	v_cndmask_b32_e32 v6, v8, v7, vcc
	v_and_b32_e32 v7, 0xffff, v9
	v_lshl_or_b32 v6, v6, 16, v7
	v_mov_b32_e32 v7, 0x3f50
	v_cmp_o_f32_e32 vcc, v4, v4
	v_bfi_b32 v9, s0, v3, v6
	v_lshrrev_b32_e32 v6, 16, v2
	v_cndmask_b32_e32 v1, v7, v1, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	v_and_b32_e32 v3, 0x7fff, v9
	v_cvt_f32_f16_e32 v3, v3
	v_cndmask_b32_e32 v4, v7, v6, vcc
	v_lshrrev_b32_e32 v10, 16, v9
	v_and_b32_e32 v4, 0xffff, v4
	v_cmp_o_f16_e64 s[0:1], v9, v9
	v_lshl_or_b32 v1, v1, 16, v4
	v_lshlrev_b32_e32 v4, 2, v0
	v_cmp_o_f16_e32 vcc, v10, v10
	v_cndmask_b32_e64 v9, v8, v9, s[0:1]
	global_store_dword v4, v1, s[2:3]
	v_cndmask_b32_e32 v1, v8, v10, vcc
	v_and_b32_e32 v9, 0xffff, v9
	v_mov_b32_e32 v5, 0
	v_lshl_or_b32 v1, v1, 16, v9
	v_cvt_f64_f32_e32 v[2:3], v3
	v_lshl_add_u64 v[6:7], s[2:3], 0, v[4:5]
	global_store_dword v4, v1, s[2:3] offset:320
	v_mov_b32_e32 v1, 0x3fea0000
	v_and_b32_e32 v11, 0x7fff, v10
	v_cndmask_b32_e64 v3, v1, v3, s[0:1]
	v_cndmask_b32_e64 v2, 0, v2, s[0:1]
	v_lshl_add_u64 v[4:5], v[6:7], 0, v[4:5]
	v_mul_hi_i32_i24_e32 v1, -6, v0
	v_mul_i32_i24_e32 v0, -6, v0
	global_store_dwordx2 v[4:5], v[2:3], off offset:640
	v_cndmask_b32_e32 v2, v8, v11, vcc
	v_lshl_add_u64 v[0:1], v[4:5], 0, v[0:1]
	global_store_short v[0:1], v2, off offset:1280
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1360
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 9
		.amdhsa_accum_offset 12
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_1360, .Lfunc_end0-program_1360
	.set program_1360.num_vgpr, 12
	.set program_1360.num_agpr, 0
	.set program_1360.numbered_sgpr, 9
	.set program_1360.num_named_barrier, 0
	.set program_1360.private_seg_size, 0
	.set program_1360.uses_vcc, 1
	.set program_1360.uses_flat_scratch, 0
	.set program_1360.has_dyn_sized_stack, 0
	.set program_1360.has_recursion, 0
	.set program_1360.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_1360
    .private_segment_fixed_size: 0
    .sgpr_count:     15
    .sgpr_spill_count: 0
    .symbol:         program_1360.kd
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
